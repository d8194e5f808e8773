"""What each model accepts, its limits, and what it says about the rest."""
