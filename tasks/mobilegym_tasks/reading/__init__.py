"""Tasks in WeChat Reading."""
