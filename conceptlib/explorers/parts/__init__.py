"""The private helpers of the controls and of the chapters' explorers."""
