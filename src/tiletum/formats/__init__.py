"""The files that people keep, packs and records, and all their validation."""
