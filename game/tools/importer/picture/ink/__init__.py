"""Following the ink of a picture that lies on no grid."""
