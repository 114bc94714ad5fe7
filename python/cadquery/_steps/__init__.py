"""A program's solids, each made by one of Trammel's steps."""
