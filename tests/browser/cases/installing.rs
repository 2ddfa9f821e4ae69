//! The hosted site: installing it, playing with no network, and getting a new upload.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use harness::{Engine, Settings, Site, wait_for};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::page::{Page, Route, X_WINS};

crate::cases! {
    Engine::ALL, [Route::Served] => [
        after_one_visit_it_needs_no_network,
        a_new_upload_runs_by_the_second_visit_and_reloads_nothing,
        a_bad_upload_leaves_the_working_copy,
        other_sites_on_the_origin_are_left_alone,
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

fn install(page: &Page) {
    visit(page, Site::HOSTED);
    page.run("await navigator.serviceWorker.ready");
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

fn only_the_site_has_a_worker(page: &Page) {
    page.play(X_WINS);
    assert_eq!(
        page.eval::<u32>("navigator.serviceWorker.getRegistrations().then((all) => all.length)"),
        0
    );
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
