// The games and the records on this device, in IndexedDB. docs/reference/stored.md describes what is stored.
// It is JavaScript because MicroPython can't catch what the browser throws.
(() => {
  "use strict";
  const STORES = ["games", "rows", "records"]; // a row is a game without its marks and moves
  const JOURNAL = "jiugong.unsaved.";
  const PATIENCE_MS = 4000; // for the database to open, and for a transaction to begin
  const REST_MS = 30000; // after such a wait, or every save in line would wait again
  const GLANCE_MS = 10000;
  const AFTER_FRAME_MS = 40; // so that the database never delays the move on the screen
  const writer = Math.random().toString(36).slice(2);
  const channel = new BroadcastChannel("jiugong");
  const unsaved = new Map(); // by id: { game, base, writer }, until the database has it
  const unsavedRecords = new Map();
  let database = null;
  let current = null; // the last transaction
  let turn = Promise.resolve();
  let listener = null;
  let trouble = "";
  let stuckUntil = 0;
  let readFailed = false; // within the present job
  let hasAskedToPersist = false;

  const tell = (name, value) => listener?.(name, JSON.stringify(value));
  const rowOf = ({ marks, past, future, ...row }) => row;
  const newestFirst = (one, other) => other.changed - one.changed;
  const idBeside = (game) => `${game.id}-${game.changed.toString(36)}`;
  const result = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

  function report(cause) {
    if (cause !== trouble) tell("unsaved", (trouble = cause));
  }

  const impatience = (reject) => setTimeout(() => reject(new DOMException("no answer", "TimeoutError")), PATIENCE_MS);

  function open() {
    if (Date.now() < stuckUntil) throw new Error("the database is resting");
    database ??= new Promise((resolve, reject) => {
      impatience(reject);
      const request = indexedDB.open("jiugong", 1);
      request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name, { keyPath: "id" }));
      result(request).then(resolve, reject);
    }).then((opened) => {
      opened.onclose = opened.onversionchange = () => { opened.close(); database = null; };
      return opened;
    }, (error) => { database = null; throw error; });
    return database;
  }

  // Runs `work` in one transaction, and gives its value. If storage fails, it gives `otherwise`.
  async function transact(mode, work, otherwise) {
    try {
      const transaction = (current = (await open()).transaction(STORES, mode));
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const [games, rows, records] = STORES.map((name) => transaction.objectStore(name));
      // A page that the browser has frozen in mid-transaction would hold this one up for ever.
      const stop = () => { try { transaction.abort(); } catch (_) { /* it has ended already */ } };
      const begun = new Promise((resolve, reject) => {
        rows.count("").onsuccess = resolve;
        impatience(reject);
      });
      begun.catch(() => { stuckUntil = Date.now() + REST_MS; stop(); });
      const put = (game, by = "") => { games.put(game); rows.put({ ...rowOf(game), writer: by }); };
      const working = work({ games, rows, records, put });
      working.catch(stop);
      return (await Promise.all([working, ended, begun]))[0];
    } catch (error) {
      if (error?.name === "TimeoutError") stuckUntil = Date.now() + REST_MS;
      if (error?.name === "InvalidStateError") database = null; // the connection is lost
      readFailed ||= mode === "readonly";
      report(error?.name === "QuotaExceededError" ? "full" : "blocked");
      return otherwise;
    }
  }

  // Gives the id that the game ends up under. No revision that a player made is ever overwritten
  // unseen: when two tabs have both moved on from one, the later save becomes a game of its own.
  async function place({ rows, put }, { game, base, writer: by }) {
    const stored = await result(rows.get(game.id));
    const isMove = game.changed !== base;
    // Another tab's time and hints count too, though they are no moves.
    const larger = (key) => Math.max(stored[key], game[key]);
    const merged = () => ({ ...game, milliseconds: larger("milliseconds"), hints: larger("hints") });
    if (!stored) {
      if (isMove) put(game, by);
    } else if (stored.changed === game.changed && (!isMove || stored.writer === by || !stored.writer)) {
      put(merged(), stored.writer);
    } else if (stored.changed === base || stored.writer === by) {
      if (game.changed > stored.changed) put(merged(), by);
    } else if (isMove) {
      const id = idBeside(game);
      put({ ...game, id }, by);
      return id;
    }
    return game.id;
  }

  // A tab may close before a transaction ends, so a save goes to localStorage first, which is instant.
  function hold(entry) {
    unsaved.set(entry.game.id, entry);
    entry.key ??= `${JOURNAL}${entry.writer}.${entry.game.id}`;
    entry.text = JSON.stringify({ game: entry.game, base: entry.base, writer: entry.writer });
    return safeStorage.set("localStorage", entry.key, entry.text);
  }

  function release(entry) {
    if (safeStorage.get("localStorage", entry.key) === entry.text) safeStorage.remove("localStorage", entry.key);
  }

  async function flush() {
    for (const [id, entry] of [...unsaved]) {
      const placed = await transact("readwrite", (stores) => place(stores, entry), null);
      if (placed === null) return;
      const latest = unsaved.get(id);
      unsaved.delete(id);
      release(latest);
      if (latest !== entry) hold({ game: { ...latest.game, id: placed }, base: entry.game.changed, writer });
      if (placed !== id) tell("forked", [id, placed]);
      if (entry.game.changed !== entry.base) channel.postMessage("");
      if (!unsaved.size) report("");
    }
    if (unsavedRecords.size) {
      const added = await transact("readwrite", (stores) => addRecords(stores, [...unsavedRecords.values()]), false);
      if (added) unsavedRecords.clear();
    }
  }

  async function addRecords({ records }, additions) {
    const known = new Set(await result(records.getAllKeys()));
    additions.filter(({ id }) => !known.has(id)).forEach((record) => records.put(record));
    return true;
  }

  // Finishes the saves that a closed tab left behind.
  async function recover() {
    for (const key of safeStorage.keys("localStorage").filter((name) => name.startsWith(JOURNAL))) {
      const text = safeStorage.get("localStorage", key);
      let entry;
      try { entry = { ...JSON.parse(text), key, text }; } catch (_) { continue; }
      if (!entry.game?.id || entry.writer === writer) continue;
      if (await transact("readwrite", (stores) => place(stores, entry), null) !== null) {
        release(entry);
        channel.postMessage("");
      } else if (!(unsaved.get(entry.game.id)?.game.changed > entry.game.changed)) {
        unsaved.set(entry.game.id, entry);
      }
    }
  }

  // Every stored item of one kind, with those that storage has refused in their place.
  async function all(name) {
    const stored = await transact("readonly", (stores) => result(stores[name].getAll()), []);
    const held = name === "records" ? [...unsavedRecords.values()] : [...unsaved.values()].map(({ game }) => name === "rows" ? rowOf(game) : game);
    const items = name === "records" ? [...held, ...stored] : [...stored, ...held];
    return [...new Map(items.map((item) => [item.id, item])).values()];
  }

  const get = async (id) => unsaved.get(id)?.game ?? await transact("readonly", ({ games }) => result(games.get(id)), null) ?? null;
  const rowsWhere = async (test) => (await all("rows")).filter(test).sort(newestFirst);
  // A grid that was emptied again is kept for its undo, but isn't worth a place in the list.
  const isListed = (row) => /[^.]/.test(row.digits) || row.kinds.length > 0;

  async function gamesOf(puzzle, mode) {
    const rows = await rowsWhere((row) => row.mode === mode && row.puzzle === puzzle);
    return { games: (await Promise.all(rows.map(({ id }) => get(id)))).filter(Boolean) };
  }

  // Whether one version of a game is the other, or the other and some more moves.
  function leadsBackTo(later, earlier) {
    const canonical = (value) => JSON.stringify(value, (_, it) => it?.constructor === Object ? Object.entries(it).sort() : it);
    const same = (one, other) => canonical(one) === canonical(other);
    const marks = structuredClone(later.marks);
    let { puzzle } = later;
    for (const [, fragment, changes] of later.past.slice(earlier.past.length).reverse()) {
      puzzle = fragment || puzzle;
      for (const [layer, values] of Object.entries(changes)) {
        marks[layer] ??= Array(later.digits.length).fill(0);
        for (let index = 0; index < values.length; index += 2) marks[layer][values[index]] = values[index + 1];
      }
    }
    const used = Object.fromEntries(Object.entries(marks).filter(([, layer]) => layer.some(Boolean)));
    return puzzle === earlier.puzzle && same(used, earlier.marks);
  }

  // Adds the games whose ids are free. Those that storage refuses are held, to be tried again.
  async function add(games) {
    const saved = await transact("readwrite", async ({ rows, put }) => {
      const known = new Set(await result(rows.getAllKeys()));
      games.filter(({ id }) => !known.has(id)).forEach((game) => put(game));
      return true;
    }, false);
    if (!saved) games.forEach((game) => unsaved.has(game.id) || unsaved.set(game.id, { game, base: -1, writer }));
    channel.postMessage("");
    return { saved };
  }

  const JOBS = {
    get: async ({ id }) => ({ game: await get(id), partial: readFailed }),
    add: ({ games }) => add(games),
    find: ({ puzzle }) => gamesOf(puzzle, "play"),
    drafts: ({ puzzle }) => gamesOf(puzzle, "make"),
    async latest({ mode }) {
      const [row] = await rowsWhere((it) => it.mode === mode);
      return { game: row ? await get(row.id) : null };
    },
    async waiting() {
      const rows = await rowsWhere((row) => row.mode === "play" && !row.finished);
      // A game that was only glanced at gives way to one that was begun.
      return { row: rows.find((row) => row.digits !== row.givens || row.milliseconds > GLANCE_MS) ?? rows[0] ?? null };
    },
    async list({ start, count }) {
      const rows = await rowsWhere(isListed);
      const persistent = Boolean(await navigator.storage?.persisted?.().catch(() => false));
      return { rows: rows.slice(start, start + count).map(({ puzzle, ...row }) => row), total: rows.length, persistent };
    },
    async rename({ id, name }) {
      const game = await get(id);
      if (game) hold({ game: { ...game, name, changed: game.changed + 1 }, base: unsaved.get(id)?.base ?? game.changed, writer: `${writer}-name` });
      await flush();
      return {};
    },
    async remove({ id }) {
      const game = await get(id);
      if (unsaved.has(id)) release(unsaved.get(id));
      unsaved.delete(id);
      await transact("readwrite", async ({ games, rows }) => { games.delete(id); rows.delete(id); });
      channel.postMessage("");
      return { game };
    },
    async records({ add: additions }) {
      additions.forEach((record) => unsavedRecords.has(record.id) || unsavedRecords.set(record.id, record));
      await flush();
      return { records: await all("records") };
    },
    async export() {
      const games = (await all("games")).sort(newestFirst);
      const text = JSON.stringify({ jiugong_backup: 1, games, records: await all("records") });
      return { url: URL.createObjectURL(new Blob([text], { type: "application/json" })), count: games.filter(isListed).length, partial: readFailed };
    },
    // The worker has checked the file.
    async restore({ url }) {
      const { games, records } = await (await fetch(url)).json();
      const known = new Map((await all("rows")).map(({ id, changed }) => [id, changed]));
      const additions = [];
      const advanced = [];
      for (const game of games.filter(({ id, changed }) => known.get(id) !== changed)) {
        const here = known.has(game.id) && await get(game.id);
        if (!here) additions.push(game);
        else if (game.changed > here.changed && leadsBackTo(game, here)) advanced.push({ game, base: here.changed });
        else if (!leadsBackTo(here, game) && !known.has(idBeside(game))) additions.push({ ...game, id: idBeside(game) });
      }
      const { saved } = await add(additions);
      advanced.forEach((entry) => hold({ ...entry, writer: `${writer}-restore` }));
      await JOBS.records({ add: records });
      const added = additions.filter(isListed).length + advanced.length;
      return { added, known: games.filter(isListed).length - added, saved: saved && !trouble };
    },
  };

  // One thing at a time, so that an answer always includes the saves before it.
  function inTurn(work) {
    const done = turn.then(work);
    turn = done.catch((error) => console.error(error));
    return done;
  }

  window.shelf = {
    // Gives a job's result as JSON, or "" if it failed.
    call: (job, args) => inTurn(() => { readFailed = false; return JOBS[job](JSON.parse(args)); }).then(JSON.stringify, () => ""),
    save(text, base) {
      const game = JSON.parse(text);
      const earlier = unsaved.get(game.id);
      if (earlier) release(earlier);
      const isSafe = hold({ game, base: earlier ? earlier.base : Number(base), writer });
      if (isSafe) setTimeout(inTurn, AFTER_FRAME_MS, flush);
      else inTurn(flush);
      if (!hasAskedToPersist && game.mode === "play" && game.past.length) {
        hasAskedToPersist = true;
        navigator.storage?.persist?.().catch(() => {});
      }
    },
    listen(callback) {
      listener = callback;
      channel.onmessage = () => tell("stored", null);
      if (trouble) tell("unsaved", trouble);
    },
  };
  inTurn(recover);
  // WebKit freezes a page that is left, and with it a transaction that every other page waits for.
  addEventListener("pagehide", (event) => {
    if (!event.persisted) return;
    try { current.commit(); } catch (_) { /* none is under way */ }
    current?.db.close();
    database = null;
  });
  addEventListener("pageshow", (event) => event.persisted && inTurn(flush));
  // The tab that comes to the front may be showing the game that a closed one has just changed.
  document.addEventListener("visibilitychange", () => document.hidden || inTurn(recover));
})();
