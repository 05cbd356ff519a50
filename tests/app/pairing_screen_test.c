// The pairing screen, as a real speech-dispatcher hears it.
#include "app/shell/screens/screens.h"
#include "hearer.h"
#include "support/test.h"

static int64_t opened; // No later than the screen did.

static const char *open_pairing(const char *data) {
    start(data, (session_desc_t){0});
    tap(SDL_SCANCODE_F2);
    listen_out();
    go_to("Phones, button");
    assert_null(rig.shell->pairer.site);
    opened = clock_now();
    return key_says(SDL_SCANCODE_RETURN);
}

TEST(it_speaks_the_warning_the_address_and_the_code) {
    const char *words = open_pairing("spoken");
    const pairer_t *pairer = &rig.shell->pairer;
    assert_contains(words, "not private");
    assert_contains(words, pairer->address.text);
    assert_contains(words, pairer_code(pairer).text);
    phone_url_t link = pairer->link;
    go_to("Read them out");
    assert_contains(key_says(SDL_SCANCODE_RETURN), pairer_code(pairer).text);
    choose("New code");
    assert_string_not_equal(strrchr(link.text, '/') - 20, strrchr(pairer->link.text, '/') - 20);
}

TEST(with_no_phone_in_twenty_seconds_it_says_what_to_try) {

    open_pairing("stuck");
    const char *words = await_words("No phone has connected");
    assert_true(clock_now() - opened >= 20 * SECOND);
    assert_contains(words, "hotspot");
    assert_contains(words, "USB or Bluetooth");
    assert_contains(words, "camera");
}

TEST(the_camera_alone_listens_on_no_network_and_stays_when_phones_are_paired) {
    start("webcam", (session_desc_t){0});
    pairer_t *pairer = &rig.shell->pairer;
    assert_true(pairer_open_camera(pairer, rig.shell->trackers, &rig.fault));
    pass(100);
    assert_false(phone_site_is_wide(pairer->site));
    phone_url_t camera = phone_site_camera(pairer->site);
    assert_contains(camera.text, "http://127.0.0.1:");
    rig.desc.ports.pairing = "127.0.0.1:0";
    pairing_open(rig.shell);
    assert_contains(pairer->address.text, "https://127.0.0.1:");
    assert_string_equal(phone_site_camera(pairer->site).text, camera.text);
}

TEST(two_notices_leave_the_qr_code_clear) {
    static overlay_t overlay;
    start("clear", (session_desc_t){0});
    rig.desc.ports.pairing = "127.0.0.1:0";
    pairing_open(rig.shell);
    overlay_begin(&overlay, 1280, 720);
    stack_top(rig.shell)->screen->paint(rig.shell, stack_top(rig.shell)->own, &overlay);
    box_t code = overlay.shapes[1].box; // After its card.
    assert_near(code.width, code.height, 0);
    notices_t notices = {0};
    notices_add(&notices, TONE_PLAIN, "Phone 1 is connected.");
    notices_add(&notices, TONE_PLAIN, "Phone 2 is connected.");
    notices_animate(&notices, 1);
    overlay_begin(&overlay, 1280, 720);
    notices_draw(&notices, &overlay);
    assert_int_equal(overlay.shape_count, 2);
    assert_between(overlay.shapes[1].box.y + overlay.shapes[1].box.height, 0, code.y);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(two_notices_leave_the_qr_code_clear, stop),
        cmocka_unit_test_teardown(
            the_camera_alone_listens_on_no_network_and_stays_when_phones_are_paired, stop),
        cmocka_unit_test_teardown(it_speaks_the_warning_the_address_and_the_code, stop),
        cmocka_unit_test_teardown(with_no_phone_in_twenty_seconds_it_says_what_to_try, stop)};
    rig.hurried = true;
    server_start();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    server_stop();
    arena_free(&rig.arena);
    return failed;
}
