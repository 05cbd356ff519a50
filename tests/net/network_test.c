#include "net/network.h"
#include "support/test.h"

#include <unistd.h>

TEST(hosts_and_ports_are_read) {
    static const struct {
        const char *text, *host;
        int port;
    } good[] = {{"0.0.0.0", "0.0.0.0", -1},
                {"127.0.0.1:0", "127.0.0.1", 0},
                {"[::1]:65535", "::1", 65535},
                {"[::1]", "::1", -1},
                {"::", "::", -1}};
    static const char *const bad[] = {"", ":80", "a:", "a:65536", "a:-1", "a:8o", "[::1]80", "[]"};
    char host[HOST_SIZE];
    fault_t fault;
    for (int i = 0; i < COUNT_OF(good); i++) {
        int port = -1;
        assert_true(network_parse(good[i].text, host, &port, &fault));
        assert_string_equal(host, good[i].host);
        assert_int_equal(port, good[i].port);
    }
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(network_parse(bad[i], host, &(int){0}, &fault));
}

TEST(a_port_in_use_is_named) {
    int port = 0;
    fault_t fault;
    int first = network_listen(LOOPBACK_HOST, &port, &fault);
    assert_true(first >= 0 && port > 0);
    assert_int_equal(network_listen(LOOPBACK_HOST, &port, &fault), -1);
    assert_contains(fault.text, "cannot listen on 127.0.0.1:");
    assert_contains(fault.text, "in use");
    close(first);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(hosts_and_ports_are_read),
                                       cmocka_unit_test(a_port_in_use_is_named)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
