"""What the hosts have in common. Nothing here knows where it runs."""
