"""Tencent Meeting's screens."""
