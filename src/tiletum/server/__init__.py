"""The web server: routes call the use cases in `tables`, which keep everything in `store`."""
