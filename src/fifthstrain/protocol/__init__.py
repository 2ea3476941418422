"""Every message between the page and a live table, and the generator of their TypeScript."""
