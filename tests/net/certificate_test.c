#include "core/system.h"
#include "net/certificate.h"
#include "support/test.h"

#include <sys/stat.h>

#define DAY (24 * 60 * 60 * SECOND)

static certificate_t keep(const char *folder, int64_t utc) {
    certificate_t certificate;
    fault_t fault;
    assert_true(certificate_keep(scratch_path(folder), utc, &certificate, &fault));
    assert_contains(certificate.text, "PRIVATE KEY-----");
    assert_contains(certificate.text, "-----END CERTIFICATE-----");
    return certificate;
}

TEST(it_is_kept_privately_until_it_runs_out) {
    certificate_t first = keep("kept", clock_utc());
    assert_string_equal(keep("kept", clock_utc() + 700 * DAY).text, first.text);
    assert_string_not_equal(keep("kept", clock_utc() + 800 * DAY).text, first.text);
    struct stat status;
    assert_int_equal(stat(scratch_path("kept/limber.pem"), &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

TEST(a_damaged_one_is_made_afresh) {
    certificate_t first = keep("damaged", clock_utc());
    // With its key gone, the certificate alone still reads.
    scratch_file("damaged/limber.pem", strstr(first.text, "-----BEGIN CERTIFICATE"));
    certificate_t second = keep("damaged", clock_utc());
    assert_string_not_equal(second.text, first.text);
    assert_string_equal(keep("damaged", clock_utc()).text, second.text);
}

TEST(one_that_cannot_be_saved_still_serves) {
    scratch_file("file", "");
    keep("file/folder", clock_utc());
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_is_kept_privately_until_it_runs_out),
                                       cmocka_unit_test(a_damaged_one_is_made_afresh),
                                       cmocka_unit_test(one_that_cannot_be_saved_still_serves)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
