"""The one door to the workflows, for the window, the command line and the Python API."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from readlevel_gui.errors import SaveError
from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.methods import STANDARD
from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.reading.blocks import FileText
from readlevel_gui.reading.files import load_file
from readlevel_gui.reading.source import Scope, Source
from readlevel_gui.rewriting.edits import Offer
from readlevel_gui.storage.cache import Cache, clear_cache
from readlevel_gui.vocabulary.terms import Term
from readlevel_gui.workflows.check import check_text, verdict_on
from readlevel_gui.workflows.discovery import is_picture, list_documents, states_of
from readlevel_gui.workflows.folder import AnalysedFile, analyse_files, in_order
from readlevel_gui.workflows.glossary import Entry
from readlevel_gui.workflows.opening import read_apart, read_remembered
from readlevel_gui.workflows.profiles.labelling import Labelling
from readlevel_gui.workflows.workers import default_workers

if TYPE_CHECKING:  # A first verdict does not wait for these.
    from readlevel_gui.rewriting.rules.offers import Rewriter
    from readlevel_gui.workflows.rewriting.compare_and_simplify import Rewriting
    from readlevel_gui.workflows.search import SearchIndex

_WARM_UP = "The first check loads the models. After that, each one takes only a moment."


class CheckedFile(NamedTuple):
    path: str
    text: str
    verdict: Verdict


class Workbench:
    """Keeps the models and the last search index between jobs. For one thread."""

    def __init__(
        self,
        cache: Path | None,
        jobs: int | None = None,
        models: Models | None = None,
        scope: Scope | None = None,
    ) -> None:
        self.models = models or Models()
        self._cache, self._jobs = cache, jobs or default_workers()
        self.scope = scope or Scope()  # Of every file.
        self._index: tuple[object, SearchIndex] | None = None
        self._rewriter: tuple[Source, Rewriter] | None = None

    @property
    def labelling(self) -> Labelling:
        return Labelling(self.models, self.check_files)

    @cached_property
    def rewriting(self) -> "Rewriting":
        # A first verdict needs none of it.
        from readlevel_gui.workflows.rewriting.compare_and_simplify import Rewriting

        return Rewriting(self.models)

    def warm_up(self, progress: Progress = unwatched) -> None:
        """Load what the first check will need."""
        self.check_text(_WARM_UP, Criteria(), progress)

    def read(self, path: Path, progress: Progress = unwatched) -> FileText:
        content = load_file(path)
        return read_remembered(self._cache, content, path.suffix, progress, reader=read_apart)

    def read_picture(self, content: bytes, progress: Progress = unwatched) -> FileText:
        """A picture that is pasted, in any of the formats that are read."""
        return read_remembered(self._cache, content, ".png", progress, reader=read_apart)

    def list_documents(self, path: str, progress: Progress = unwatched) -> list[str]:
        return list_documents(path, progress)

    def check_text(
        self, text: str | Source, criteria: Criteria, progress: Progress = unwatched
    ) -> Verdict:
        return check_text(text, self.models, criteria, progress)

    def check_file(
        self, path: str, criteria: Criteria, progress: Progress = unwatched
    ) -> CheckedFile:
        (checked,) = self.check_files([path], criteria, progress)
        return checked

    def check_files(
        self,
        paths: Sequence[str],
        criteria: Criteria,
        progress: Progress = unwatched,
        ordered: bool = True,
    ) -> Generator[CheckedFile]:
        """Each path once: in the order given, or else as each is finished."""
        paths = list(dict.fromkeys(paths))
        if not ordered:  # Pictures are slow, and often have no text.
            paths.sort(key=is_picture)
        with self._analysed(paths, progress, criteria.method) as (_, files):
            for path, _, analysis in in_order(paths, files) if ordered else files:
                text = analysis.found.text if analysis.found else ""
                yield CheckedFile(path, text, verdict_on(analysis, self.models, criteria))

    def offers(
        self, text: str | Source, start: int, criteria: Criteria, progress: Progress = unwatched
    ) -> list[Offer]:
        """Edits that would make the sentence at `start` easier."""
        return self._rewriter_of(text, progress).offers(start, criteria.taught, progress)

    def offered(
        self,
        text: str | Source,
        starts: Sequence[int],
        criteria: Criteria,
        progress: Progress = unwatched,
    ) -> list[int]:
        """Which of the sentences at `starts` have an offer."""
        return self._rewriter_of(text, progress).offered(starts, criteria.taught, progress)

    def look_up(self, term: Term, text: str) -> Entry:
        from readlevel_gui.workflows.handouts.gathering import look_up

        return look_up(term, text, self.models)

    def search(
        self, paths: Sequence[str], query: str, progress: Progress = unwatched
    ) -> dict[str, float]:
        """The relevance of each file that is about `query`, best first."""
        from readlevel_gui.workflows.search import SearchIndex

        state = states_of(paths)
        if self._index is None or self._index[0] != state:
            index = SearchIndex(self.models.topic_encoder)
            with self._analysed(paths, progress) as (cache, files):
                index.add_files(in_order(paths, files), cache, self._jobs)
            self._index = state, index
        return self._index[1].search(query)

    def clear_cache(self) -> None:
        self._index = None
        try:
            if self._cache:
                clear_cache(self._cache)
        except OSError as error:
            raise SaveError(f"The cache could not be cleared: {error.strerror}.") from error

    def _rewriter_of(self, text: str | Source, progress: Progress) -> "Rewriter":
        from readlevel_gui.rewriting.rules.offers import Rewriter

        source = Source.of(text)
        if self._rewriter is None or self._rewriter[0] != source:
            document = source.parsed(self.models.parser, progress)
            self._rewriter = source, Rewriter(document, self.models)
        return self._rewriter[1]

    @contextmanager
    def _analysed(
        self, paths: Sequence[str], progress: Progress, method: str = STANDARD
    ) -> Iterator[tuple[Cache, Iterator[AnalysedFile]]]:
        with Cache(self._cache, self.models.folder) as cache:
            files = analyse_files(
                paths, self.models, cache, self._jobs, progress, method, self.scope
            )
            with closing(files):
                yield cache, files
