"""Loading boards, pictures, known games and other resources."""
