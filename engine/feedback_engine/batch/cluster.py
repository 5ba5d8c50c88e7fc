"""The same task on a Dask cluster, which hands a lost worker's texts to another."""

import threading
from concurrent.futures import CancelledError
from typing import Any

from feedback_engine.batch.task import CRASHED, attempt_pickled
from feedback_engine.errors import SetupError
from feedback_engine.reading import Document

_PATIENCE = 10


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError as error:
            raise SetupError(
                'A cluster needs Dask. Install it with: pip install "feedback-engine[cluster]"'
            ) from error
        self._dask: Any = distributed
        self._address = address
        try:
            self._client = self._dask.Client(address, timeout=_PATIENCE, set_as_default=False)
        except (OSError, ValueError) as error:
            raise SetupError(
                f"No Dask scheduler answers at {address}. Check the address, and that it runs."
            ) from error
        try:
            self._client.wait_for_workers(1, timeout=_PATIENCE)
        except TimeoutError as error:
            self.close()
            raise SetupError(f"The cluster at {address} has no workers. Start one.") from error
        self.threads: int = sum(self._client.nthreads().values())
        self._shared: dict[bytes, Any] = {}
        self._sharing = threading.Lock()

    def run(self, task: bytes, text: str | Document, source: str | None) -> Any:
        try:
            future = self._client.submit(
                attempt_pickled, self._share(task), text, source, pure=False
            )
            return future.result()
        except self._dask.KilledWorker:
            return CRASHED
        except (CancelledError, OSError) as error:
            raise SetupError(
                f"The cluster at {self._address} was lost. Run the command again to go on."
            ) from error
        except ImportError as error:
            raise SetupError(f"Install feedback-engine on each Dask worker ({error}).") from error

    def close(self) -> None:
        self._client.close()

    def _share(self, task: bytes) -> Any:
        """As a future's result, since scattered data is lost with the worker that holds it."""
        with self._sharing:
            if task not in self._shared:
                self._shared[task] = self._client.submit(bytes, task)
            return self._shared[task]
