"""The built page's files, which the server sends and a static site copies."""
