"""What runs only in the site's worker, in the browser's Python."""
