"""The edition that needs no server: the page's requests, answered by Python in the same browser."""
