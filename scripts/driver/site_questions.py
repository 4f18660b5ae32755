"""What only the site's tests ask. These run under Pyodide."""
