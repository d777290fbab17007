"""The `sandtable` command and the engine protocol."""
