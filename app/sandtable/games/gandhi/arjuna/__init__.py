"""The table bots, after the printed solo system. Their tables are resources/gandhi/arjuna.json."""
