"""Every Operation and Special Activity, by faction."""
