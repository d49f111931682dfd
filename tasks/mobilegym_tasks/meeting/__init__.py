"""Tasks in Tencent Meeting."""
