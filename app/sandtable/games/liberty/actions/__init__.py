"""Every Command and Special Activity."""
