"""Watches an unchanged Python search, and reports what it did. It judges nothing."""
