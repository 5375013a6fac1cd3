"""Scenes that teach: watching searches, predicting one, and paging through every route."""
