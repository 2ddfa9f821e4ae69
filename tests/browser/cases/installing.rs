//! The hosted site: installing it, playing with no network, and getting a new upload.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use harness::{Engine, Settings, Site, wait_for};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::page::{Page, Route, X_WINS, watched};

crate::cases! {
    Engine::ALL, [Route::Served] => [
        after_one_visit_it_needs_no_network,
        a_new_upload_runs_by_the_second_visit_and_reloads_nothing,
        a_bad_upload_leaves_the_working_copy,
        other_sites_on_the_origin_are_left_alone,
        a_page_put_in_its_place_shows_by_the_second_visit,
        trouble_at_the_host_is_not_taken_for_a_removal,
        coming_back_to_an_open_game_looks_for_an_update,
        the_menu_says_offline_only_when_that_is_so,
        a_sandboxed_frame_gets_no_error,
    ]
    Engine::ALL, [Route::Served, Route::PackageServed] => [only_the_site_has_a_worker]
    [Engine::Chromium], [Route::Served] => [chromium_finds_it_installable, on_a_slow_link_the_page_arrives_before_it_is_fetched_again]
}

const WORKER: &str = "some/folder/service-worker.js";

fn visit(page: &Page, file: &str) {
    page.open_html("");
    page.open(&page.site.server.address(file));
    page.wait_for_start();
}

/// WebKit may stop a worker while its site has no page open, even for the moment between two pages.
/// Under automation its caches are in memory, and one that nothing holds open loses its contents.
fn keep_a_tab_on_the_site(page: &Page) {
    if page.engine == Engine::WebKit {
        let tab = page.tab();
        page.new_tab();
        page.open_html("");
        // Listing them holds open the caches that the test has already made.
        page.run("await caches.keys()");
        page.switch_to(&tab);
    }
}

fn install(page: &Page) {
    keep_a_tab_on_the_site(page);
    visit(page, Site::HOSTED);
    // `ready` comes a little before the worker takes requests.
    let is_active =
        "navigator.serviceWorker.ready.then(({ active }) => active.state === 'activated')";
    wait_for("the worker to start", || page.eval::<bool>(is_active).then_some(()));
}

/// Uploads the site again, with `version` on its page. Returns that page.
fn upload(page: &Page, version: &str) -> String {
    let hash = |text: &str| BASE64_STANDARD.encode(Sha256::digest(text));
    let old = page.site.read(Site::HOSTED);
    let new = old.replace("<main", &format!("<main data-version={version}"));
    let worker = page.site.read(WORKER);
    assert!(worker.contains(&hash(&old)));
    page.site.write(WORKER, worker.replace(&hash(&old), &hash(&new)));
    page.site.write(Site::HOSTED, &new);
    new
}

fn version(page: &Page) -> String {
    page.eval("$('main').dataset.version ?? '1'")
}

/// Makes a visit, and waits until the update that it starts has been installed or refused.
fn visit_and_update(page: &Page) {
    page.site.server.take_requests();
    visit(page, Site::HOSTED);
    page.run("window.samePage = true");
    wait_for("the new worker to fetch the page", || {
        page.site.server.take_requests().into_iter().find(|(path, _)| path.ends_with(Site::HOSTED))
    });
    wait_for_the_new_worker(page);
}

fn wait_for_the_new_worker(page: &Page) {
    wait_for("the new worker to settle", || {
        let settled = "navigator.serviceWorker.getRegistration().then((found) => !found.installing && !found.waiting)";
        page.eval::<bool>(settled).then_some(())
    });
}

fn after_one_visit_it_needs_no_network(page: &Page) {
    install(page);
    page.site.server.stall(true);
    // Addresses that the HTTP cache has never seen.
    for address in ["some/folder/?from=mail", "some/folder/index.html?again"] {
        page.open(&page.site.server.address(address));
        page.wait_for_start();
        page.click("#btnNewGame");
        page.play(X_WINS);
    }
    assert_eq!(page.score(), "2 0 0");
    page.site.server.stall(false);
}

fn a_new_upload_runs_by_the_second_visit_and_reloads_nothing(page: &Page) {
    install(page);
    page.play("5");
    upload(page, "2");
    visit_and_update(page);
    assert_eq!((version(page), page.eval("window.samePage")), ("1".into(), true));
    visit(page, Site::HOSTED);
    assert_eq!((version(page), page.board()), ("2".into(), "....X....".into()));
}

fn a_bad_upload_leaves_the_working_copy(page: &Page) {
    install(page);
    let new = upload(page, "2");
    for answer in [Some("<h1>Log in to the Wi-Fi</h1>"), Some(&new[..new.len() / 2]), None] {
        match answer {
            Some(answer) => page.site.write(Site::HOSTED, answer),
            None => fs::remove_file(page.site.path(Site::HOSTED)).unwrap(),
        }
        visit_and_update(page);
        assert_eq!(version(page), "1");
    }
    page.site.write(Site::HOSTED, new);
    visit_and_update(page);
    assert_eq!(version(page), "1");
    visit(page, Site::HOSTED);
    assert_eq!(version(page), "2");
}

fn other_sites_on_the_origin_are_left_alone(page: &Page) {
    page.run("await (await caches.open('theirs')).put('/some/folder/index.html', new Response('theirs'))");
    install(page);
    upload(page, "2");
    visit_and_update(page);
    page.site.write("some/folder/other/index.html", "<title>Another site</title>");
    page.open(&page.site.server.address("some/folder/other/"));
    assert_eq!(page.eval::<String>("document.title"), "Another site");
    let theirs = "caches.open('theirs').then((cache) => cache.match('/some/folder/index.html')).then((kept) => kept.text())";
    assert_eq!(page.eval::<String>(theirs), "theirs");

    // Another site may be less careful.
    page.run("for (const name of await caches.keys()) await caches.delete(name)");
    visit(page, "some/folder/");
    wait_for("the page to be kept again", || {
        page.eval::<bool>("caches.keys().then((names) => names.length === 1)").then_some(())
    });
}

const FOLDER: &str = "some/folder/";

fn workers(page: &Page) -> u32 {
    page.eval("navigator.serviceWorker.getRegistrations().then((all) => all.length)")
}

fn a_page_put_in_its_place_shows_by_the_second_visit(page: &Page) {
    for (worker, folder, address) in
        [(404, 200, FOLDER), (410, 200, Site::HOSTED), (302, 302, FOLDER)]
    {
        // A site of its own, since the browser's cache remembers the last one.
        let page = &Page { site: &Site::built(), ..*page };
        keep_a_tab_on_the_site(page);
        visit(page, address);
        page.run("await navigator.serviceWorker.ready");
        page.site.write("new/index.html", "<title>New</title>");
        if folder == 200 {
            page.site.write(Site::HOSTED, "<title>New</title>");
        }
        page.site.server.divert(WORKER, worker, "/new/");
        page.site.server.divert(FOLDER, folder, "/new/");
        visit(page, address);
        wait_for("the worker to leave", || (workers(page) == 0).then_some(()));
        assert_eq!(page.eval::<Vec<String>>("caches.keys()"), [""; 0]);
        page.open_html("");
        page.open(&page.site.server.address(address));
        assert_eq!(page.eval::<String>("document.title"), "New", "{worker} {folder}");
    }
}

fn trouble_at_the_host_is_not_taken_for_a_removal(page: &Page) {
    install(page);
    let (login, game) = (Site::built(), page.site.read(Site::HOSTED));
    let (newer, other) = (game.replace("<main", "<main class=new"), "<title>Other</title>");
    let elsewhere = &login.server.address(Site::PAGE);
    for (worker, folder, location, html) in [
        (200, 200, "", other),
        (500, 200, "", other),
        (404, 503, "", other),
        (404, 404, "", other),
        (302, 302, "/missing/", other),
        (302, 302, elsewhere, other),
        (404, 200, "", &newer),
        (404, 200, "", &game[..game.len() / 2]),
        (404, 200, "", ""),
    ] {
        page.site.write(Site::HOSTED, html);
        // The folder first. The other way round, there is a moment that really is a removal.
        page.site.server.divert(FOLDER, folder, location);
        page.site.server.divert(WORKER, worker, location);
        page.site.server.take_requests();
        visit(page, FOLDER);
        let last = if [404, 302].contains(&worker) && location != elsewhere {
            "some/folder/"
        } else {
            WORKER
        };
        wait_for("the worker to ask the host", || {
            let is_last = |path: &String| path.trim_end_matches("index.html").ends_with(last);
            page.site.server.take_requests().iter().any(|(path, _)| is_last(path)).then_some(())
        });
        page.wait_until("!$('#offline').hidden");
        assert_eq!(workers(page), 1, "{worker} {folder} {location} {}", html.len());
    }
}

fn coming_back_to_an_open_game_looks_for_an_update(page: &Page) {
    install(page);
    visit(page, Site::HOSTED);
    page.wait_until("!$('#offline').hidden");
    page.run(
        "window.updates = 0;
         const { update } = ServiceWorkerRegistration.prototype;
         await update.call(await navigator.serviceWorker.ready);
         ServiceWorkerRegistration.prototype.update = function () { return update.call(this).then(() => window.updates++) }",
    );
    upload(page, "2");
    // Not every driver hides a tab that it leaves.
    page.run("document.dispatchEvent(new Event('visibilitychange'))");
    page.wait_until("window.updates > 0");
    wait_for_the_new_worker(page);
    assert_eq!(version(page), "1");
    visit(page, Site::HOSTED);
    assert_eq!(version(page), "2");
}

/// Waits until the page has done all that it does to be kept.
fn settle(page: &Page) {
    page.run("await new Promise((resolve) => setTimeout(resolve, 1000))");
}

fn the_menu_says_offline_only_when_that_is_so(page: &Page) {
    let says_offline = |file: &str| {
        visit(page, file);
        settle(page);
        page.click("#menu summary");
        page.shows("#offline")
    };
    keep_a_tab_on_the_site(page);
    let game = page.site.read(Site::HOSTED);
    page.site.write(Site::HOSTED, format!("{game}<!-- Added by the host. -->"));
    assert!(!says_offline(Site::HOSTED));

    page.site.write(Site::HOSTED, &game);
    page.site.write("their-worker.js", "");
    page.open_html("");
    page.run("await navigator.serviceWorker.register('/their-worker.js'); await navigator.serviceWorker.ready");
    visit(page, FOLDER);
    page.click("#menu summary");
    page.wait_until("$('#offline').offsetHeight");
    // As with a folder served without its slash, the worker doesn't answer these addresses.
    for copy in ["some/folder.html", "some/folder/copy.html"] {
        page.site.write(copy, &game);
        assert!(!says_offline(copy), "{copy}");
    }
}

fn a_sandboxed_frame_gets_no_error(page: &Page) {
    page.site.write(Site::HOSTED, watched(&page.site.read(Site::HOSTED)));
    page.open_html(&format!("<iframe sandbox=allow-scripts src=/{FOLDER}></iframe>"));
    page.enter_frame();
    page.wait_for_start();
    settle(page);
    assert_eq!(page.take_errors(), [""; 0]);
}

fn only_the_site_has_a_worker(page: &Page) {
    page.play(X_WINS);
    assert_eq!(workers(page), 0);
    assert!(!page.eval::<String>("$('meta[http-equiv]').content").contains("worker-src"));
}

fn chromium_finds_it_installable(page: &Page) {
    let errors =
        || page.devtools("Page.getInstallabilityErrors", json!({}))["installabilityErrors"].clone();
    assert_ne!(errors(), json!([]), "the checkout has no manifest");
    install(page);
    assert_eq!(errors(), json!([]));
    let icons: Vec<u32> = page.eval(
        "Promise.all($$('link[rel$=icon]').map(async (link) => {
           const image = Object.assign(new Image(), { src: link.href });
           await image.decode();
           return image.width;
         }))",
    );
    assert_eq!(icons, [192, 180]);
}

fn on_a_slow_link_the_page_arrives_before_it_is_fetched_again(page: &Page) {
    page.visit_apart(&Settings::default(), |page| {
        let link = json!({ "offline": false, "latency": 0, "downloadThroughput": 30_000, "uploadThroughput": -1 });
        page.devtools("Network.enable", json!({}));
        page.devtools("Network.emulateNetworkConditions", link);
        install(page);
        let again = "performance.getEntriesByName(location.href, 'resource')[0]";
        page.wait_until(again);
        let arrived = "performance.getEntriesByType('navigation')[0].responseEnd";
        assert!(page.eval::<bool>(&format!("{again}.startTime > {arrived}")));
    });
}
