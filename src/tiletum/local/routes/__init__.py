"""The routes that need no other device. Only the page calls them, so they check less than the server's."""
