"""What the page may ask for. Each operation takes the session, and the fields of the request by name."""
