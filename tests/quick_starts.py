"""A pytest plugin. nbval gets its kernels as the build does, and the collector of garbage runs less often."""

import gc


def pytest_configure(config):
    gc.set_threshold(50_000, 20)
    if config.getoption("nbval_lax") or config.getoption("nbval"):
        import nbval.kernel

        from conceptlib.hosts.site.forked_kernels import fork_kernels

        fork_kernels()
        nbval.kernel.pformat = lambda message: message  # It would lay out every message, for a log that is off.
