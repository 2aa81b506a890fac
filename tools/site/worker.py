"""The worker's Python: the standard library, the solver and the libraries, all precompiled."""

from tools import ROOT
from tools.node import MODULES
from tools.site.files import Files, cached, pack, read_files, unpack
from tools.site.libraries import LIBRARIES, library_sources
from tools.site.precompile import precompile, replace_sources

STDLIB = "static/vendor/pyodide/python_stdlib.zip"
# What PyScript's own package imports in the worker, beyond Pyodide's boot modules.
_PYSCRIPT_IMPORTS = ("asyncio", "base64", "html", "inspect", "json")
# Consoles, debuggers, tests, processes, servers and settings: no use in a worker, much to fetch.
_UNUSED_STDLIB = (
    "_pyrepl/", "pydoc.py", "pydoc_data/", "pdb.py", "bdb.py", "trace.py", "pickletools.py",
    "doctest.py", "unittest/", "multiprocessing/", "xmlrpc/", "wsgiref/", "http/server.py",
    "imaplib.py", "poplib.py", "smtplib.py", "mailbox.py", "ftplib.py", "socketserver.py",
    "optparse.py", "pstats.py", "profile.py", "cProfile.py", "plistlib.py", "configparser.py",
    "tomllib/", "http/cookiejar.py", "http/cookies.py", "logging/config.py", "logging/handlers.py",
)  # fmt: skip
_PICTURE = "solver/picture/"  # an archive of its own, which the job "picture" asks for
_NOT_FOR_THE_WORKER = (
    "solver/cli/",
    "solver/language.py",
    "solver/notebook/",
    "solver/site/",
    "solver/__main__.py",
    "solver/generator/bank.json",
    "solver/generator/daily.py",
    "solver/learn/positions.",
)


def worker_files() -> Files:
    """Build the zips of the standard library, the solver and each library, keyed by site path."""
    # The slow half is cached apart, so that editing the solver doesn't repeat it.
    libraries = {library: library_sources(library) for library in LIBRARIES}
    sources = {name: data for files in libraries.values() for name, data in files.items()}
    site = cached("libraries", sources, lambda: _compile_libraries(libraries, sources))

    package = read_files(ROOT, ["solver/**/*.py", "solver/**/*.json", f"{_PICTURE}**/*"])
    package = {k: data for k, data in package.items() if not k.startswith(_NOT_FOR_THE_WORKER)}
    jobs = [name[:-3].replace("/", ".") for name in package if name.startswith("solver/jobs/")]
    bytecode = precompile("solver", site[STDLIB], package, sorted(jobs))
    stdlib = cached(
        "stdlib",
        {STDLIB: site[STDLIB]} | bytecode.stdlib,
        lambda: {STDLIB: pack(replace_sources(unpack(site[STDLIB]), bytecode.stdlib))},
    )
    package = replace_sources(package, bytecode.beside)
    picture = {name: package.pop(name) for name in list(package) if name.startswith(_PICTURE)}
    archives = {"static/solver.zip": pack(package), "static/vendor/libs/picture.zip": pack(picture)}
    return site | stdlib | archives


def _compile_libraries(libraries: dict[str, Files], sources: Files) -> Files:
    whole = unpack((MODULES / "pyodide" / "python_stdlib.zip").read_bytes())
    stock = pack({k: data for k, data in whole.items() if not k.startswith(_UNUSED_STDLIB)})
    bytecode = precompile("boot", stock, sources, [*_PYSCRIPT_IMPORTS, *libraries])
    site = {STDLIB: pack(replace_sources(unpack(stock), bytecode.stdlib))}
    for library, files in libraries.items():
        own = {name: data for name, data in bytecode.beside.items() if name[:-1] in files}
        site[f"static/vendor/libs/{library}.zip"] = pack(replace_sources(files, own))
    return site
