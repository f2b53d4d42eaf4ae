"""Themes, fonts, a maze and a trace as pictures, and exports."""
