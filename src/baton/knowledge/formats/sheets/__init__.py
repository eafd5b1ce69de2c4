"""CSV, TSV and Excel files as rows of text, for documents and order files alike."""
