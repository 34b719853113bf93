//! What a seat sees, as plain data for clients in other languages.
