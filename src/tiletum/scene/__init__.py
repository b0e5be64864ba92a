"""All that the page is told of a position: offers, previews, reasons, warnings, figures and the log."""
