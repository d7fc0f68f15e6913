"""The Flask app: thin views that look a puzzle up in one table."""
