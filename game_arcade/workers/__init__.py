"""Child processes and their messages.

`agent_worker` and `training_job` are the window's side and stay light. The modules ending in
`_process` run in the children, and only they import numba.
"""
