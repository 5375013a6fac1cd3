"""Finding levels: the campaign, the user's own, and files that change on disk."""
