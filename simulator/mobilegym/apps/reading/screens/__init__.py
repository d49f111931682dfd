"""The screens of WeChat Reading."""
