"""Computing the effects and the music. `ui/audio.py` plays them."""
