"""The screen of Thousand."""
