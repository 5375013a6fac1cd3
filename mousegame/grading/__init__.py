"""Marking students' maze programs."""
