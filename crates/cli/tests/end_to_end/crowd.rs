//! Fifty clients at once, beside a search for the largest board.
//!
//! `BEZZEL_SECONDS=60` makes this the full run, which prints figures. `leaks` judges the memory.

use std::{
    thread,
    time::{Duration, Instant},
};

use serde_json::json;
use ureq::{Agent, Body, http::Response};

use crate::{
    limits::{capped, memory},
    play::serve,
    *,
};

const PLAYERS: u64 = 45;
const LEAVERS: u64 = 5;

struct Client {
    agent: Agent,
    url: String,
    hint_times: Vec<Duration>,
    boards: usize,
    left: usize,
    busy: usize,
}

impl Client {
    fn new(url: &str) -> Self {
        let agent = Agent::config_builder().proxy(None).http_status_as_error(false).build().into();
        let url = format!("{url}api");
        Self { agent, url, hint_times: Vec::new(), boards: 0, left: 0, busy: 0 }
    }

    /// `None` if the server is busy.
    fn begin(&mut self, request: &Value) -> Option<Response<Body>> {
        let post = self.agent.post(&self.url).content_type("application/json");
        let mut response = post.send(request.to_string()).unwrap();
        if response.status() == 200 {
            return Some(response);
        }
        assert_eq!(last_reply(&mut response)["error"]["code"], "busy");
        self.busy += 1;
        None
    }

    fn ask(&mut self, request: &Value) -> Option<Value> {
        let mut reply = last_reply(&mut self.begin(request)?);
        assert!(reply["ok"].is_object(), "{request} was answered with {reply}");
        Some(reply["ok"].take())
    }

    /// Gets a board, and follows its hints.
    fn play(&mut self, seed: u64, end: Instant) -> Option<()> {
        let level = ["easy", "medium", "hard"][seed as usize % 3];
        let board = self.ask(&generate(6 + seed % 4, 1, level, seed))?;
        let puzzle = board["puzzle"].as_str().unwrap();
        let [solution] = &referee::solutions(puzzle)[..] else { panic!("{puzzle} is unsound") };
        assert!(board["level"] == level && solution.len() as u64 == 6 + seed % 4);
        self.boards += 1;

        let (mut placed, mut dots) = (Vec::<String>::new(), Vec::<String>::new());
        while placed.len() < solution.len() {
            let (asked, known) = (Instant::now(), placed.len() + dots.len());
            let hint = self.ask(&json!({
                "op": "hint", "puzzle": puzzle, "placed": placed, "dots": dots, "vocabulary": "queens",
            }))?;
            self.hint_times.push(asked.elapsed());
            let cells = |field| serde_json::from_value::<Vec<String>>(hint["step"][field].clone());
            placed.extend(cells("stars").unwrap());
            dots.extend(cells("empties").unwrap());
            assert!(placed.len() + dots.len() > known, "{puzzle}: {hint}");
            assert!(placed.iter().all(|cell| solution.contains(cell)), "{puzzle}: {hint}");
            assert!(!dots.iter().any(|cell| solution.contains(cell)), "{puzzle}: {hint}");
            if Instant::now() > end {
                break;
            }
            thread::sleep(Duration::from_millis(250));
        }
        Some(())
    }

    /// Asks for the largest board, and leaves a second after its first sign of progress.
    fn leave(&mut self, seed: u64) {
        let search = self.begin(&generate(25, 6, "master", seed));
        self.left += usize::from(search.is_some());
        thread::sleep(Duration::from_secs(1));
    }
}

fn generate(size: u64, stars: u64, level: &str, seed: u64) -> Value {
    json!({"op": "generate", "size": size, "stars": stars, "level": level, "seed": seed.to_string()})
}

fn last_reply(response: &mut Response<Body>) -> Value {
    let text = response.body_mut().read_to_string().unwrap();
    serde_json::from_str(text.lines().last().unwrap()).unwrap()
}

fn visit(url: &str, number: u64, end: Instant) -> Client {
    let mut client = Client::new(url);
    for seed in number * 1_000_001.. {
        if number < LEAVERS {
            client.leave(seed);
        } else {
            client.play(seed, end);
        }
        if Instant::now() > end {
            break;
        }
    }
    client
}

#[test]
fn fifty_clients_get_no_wrong_answer() {
    let length = Duration::from_secs(setting("BEZZEL_SECONDS", 3));
    let (server, url) = serve(capped("play --no-open --port 0"));
    let (url, end) = (url.as_str(), Instant::now() + length);
    let (clients, held) = thread::scope(|scope| {
        let start = |number| scope.spawn(move || visit(url, number, end));
        let visits: Vec<_> = (0..PLAYERS + LEAVERS).map(start).collect();
        let held = [(); 4].map(|()| {
            thread::sleep(length / 4);
            memory(&server, "VmRSS") >> 10
        });
        (visits.into_iter().map(|visit| visit.join().unwrap()).collect::<Vec<_>>(), held)
    });

    let total = |count: fn(&Client) -> usize| clients.iter().map(count).sum::<usize>();
    let (boards, left, busy) = (total(|c| c.boards), total(|c| c.left), total(|c| c.busy));
    let mut times: Vec<_> = clients.into_iter().flat_map(|client| client.hint_times).collect();
    times.sort();
    let (hints, percentiles) = (times.len(), [50, 99].map(|at| times[times.len() * at / 100]));
    println!("{boards} boards, {left} searches left, {busy} times busy, {held:?} MiB each quarter");
    println!("{hints} hints; median and 99th percentile {percentiles:.1?}");
    assert!(left > 0, "no search for the largest board was running meanwhile");
}
