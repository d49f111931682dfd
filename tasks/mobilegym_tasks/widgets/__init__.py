"""Solution steps and checks for the parts of the kit that several apps are built from."""
