"""What every part of the window uses: colours, fonts, pictures and the settings."""
