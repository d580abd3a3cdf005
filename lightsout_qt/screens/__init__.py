"""A folder for each feature, and beside them the parts that several features share."""
