#include "net/certificate.h"

#include "core/loan.h"
#include "core/system.h"
#include "core/text.h"

#include <gnutls/x509.h>
#include <string.h>
#include <sys/stat.h>

#define DAY (24 * 60 * 60)
#define LIFE (800 * DAY) // Apple's devices refuse one of more than 825 days.

// clang-format off
#define FUNCTIONS(X)                                                                              \
    X(gnutls_strerror) X(gnutls_certificate_allocate_credentials)                                 \
    X(gnutls_certificate_free_credentials) X(gnutls_certificate_set_x509_key_mem)                 \
    X(gnutls_x509_privkey_init) X(gnutls_x509_privkey_deinit) X(gnutls_x509_privkey_generate)     \
    X(gnutls_x509_privkey_export) X(gnutls_x509_crt_init) X(gnutls_x509_crt_deinit)               \
    X(gnutls_x509_crt_import) X(gnutls_x509_crt_export) X(gnutls_x509_crt_get_expiration_time)    \
    X(gnutls_x509_crt_set_version) X(gnutls_x509_crt_set_serial) X(gnutls_x509_crt_set_dn)        \
    X(gnutls_x509_crt_set_activation_time) X(gnutls_x509_crt_set_expiration_time)                 \
    X(gnutls_x509_crt_set_key) X(gnutls_x509_crt_set_key_purpose_oid)                             \
    X(gnutls_x509_crt_set_subject_alt_name) X(gnutls_x509_crt_sign2)
// clang-format on

typedef struct {
    FUNCTIONS(LOAN_POINTER)
    gnutls_x509_privkey_t key;
    gnutls_x509_crt_t certificate;
    int error; // The latest call's.
} tls_t;

static bool well(tls_t *tls, int result) {
    tls->error = result;
    return result >= 0;
}

static bool is_sound(tls_t *tls, certificate_t *kept, time_t now) {
    gnutls_datum_t pem = {(unsigned char *)kept->text, (unsigned)strlen(kept->text)};
    gnutls_certificate_credentials_t pair = NULL;
    gnutls_x509_crt_t read = NULL;
    bool sound =
        tls->gnutls_certificate_allocate_credentials(&pair) >= 0 &&
        tls->gnutls_x509_crt_init(&read) >= 0 &&
        tls->gnutls_certificate_set_x509_key_mem(pair, &pem, &pem, GNUTLS_X509_FMT_PEM) >= 0 &&
        tls->gnutls_x509_crt_import(read, &pem, GNUTLS_X509_FMT_PEM) >= 0 &&
        tls->gnutls_x509_crt_get_expiration_time(read) > now + DAY;
    tls->gnutls_x509_crt_deinit(read);
    if (pair)
        tls->gnutls_certificate_free_credentials(pair);
    return sound;
}

static bool read_kept(tls_t *tls, const char *path, time_t now, certificate_t *out) {
    arena_t arena = {0};
    source_t file;
    fault_t unread;
    bool read = file_read(path, sizeof out->text - 1, &arena, &file, &unread);
    if (read)
        memcpy(out->text, file.text, file.size + 1);
    arena_free(&arena);
    return read && is_sound(tls, out, now);
}

// It names no address, as those change from day to day and each new certificate warns again.
static bool describe(tls_t *tls, time_t now) {
    static const char name[] = "limber.invalid";
    gnutls_x509_crt_t made = tls->certificate;
    // Firefox refuses for good a second certificate with the same maker and serial number.
    unsigned char serial[16];
    chance_fill(serial, sizeof serial);
    serial[0] = 1;
    return well(tls, tls->gnutls_x509_crt_set_version(made, 3)) &&
           well(tls, tls->gnutls_x509_crt_set_serial(made, serial, sizeof serial)) &&
           well(tls, tls->gnutls_x509_crt_set_dn(made, "CN=Limber", NULL)) &&
           well(tls, tls->gnutls_x509_crt_set_activation_time(made, now - DAY)) &&
           well(tls, tls->gnutls_x509_crt_set_expiration_time(made, now + LIFE)) &&
           well(tls, tls->gnutls_x509_crt_set_key_purpose_oid(made, GNUTLS_KP_TLS_WWW_SERVER, 0)) &&
           well(tls, tls->gnutls_x509_crt_set_subject_alt_name(made, GNUTLS_SAN_DNSNAME, name,
                                                               sizeof name - 1, GNUTLS_FSAN_SET));
}

static bool sign(tls_t *tls) {
    gnutls_x509_crt_t made = tls->certificate;
    unsigned bits = GNUTLS_CURVE_TO_BITS(GNUTLS_ECC_CURVE_SECP256R1);
    return well(tls, tls->gnutls_x509_privkey_generate(tls->key, GNUTLS_PK_ECDSA, bits, 0)) &&
           well(tls, tls->gnutls_x509_crt_set_key(made, tls->key)) &&
           well(tls, tls->gnutls_x509_crt_sign2(made, made, tls->key, GNUTLS_DIG_SHA256, 0));
}

static bool write_out(tls_t *tls, certificate_t *out) {
    size_t first = sizeof out->text / 2, second = first;
    return well(tls, tls->gnutls_x509_privkey_export(tls->key, GNUTLS_X509_FMT_PEM, out->text,
                                                     &first)) &&
           well(tls, tls->gnutls_x509_crt_export(tls->certificate, GNUTLS_X509_FMT_PEM,
                                                 out->text + strlen(out->text), &second));
}

static bool make(tls_t *tls, time_t now, certificate_t *out, fault_t *fault) {
    *out = (certificate_t){0};
    bool made = well(tls, tls->gnutls_x509_privkey_init(&tls->key)) &&
                well(tls, tls->gnutls_x509_crt_init(&tls->certificate)) && describe(tls, now) &&
                sign(tls) && write_out(tls, out);
    tls->gnutls_x509_crt_deinit(tls->certificate);
    tls->gnutls_x509_privkey_deinit(tls->key);
    return made || fault_set(fault, _("a certificate could not be made: %s"),
                             tls->gnutls_strerror(tls->error));
}

// Where it cannot be kept, the only harm is that browsers warn again next time.
static void save(const char *folder, const char *path, const certificate_t *certificate) {
    fault_t unsaved;
    if (folder_make(folder, &unsaved) && chmod(folder, S_IRWXU) == 0 &&
        file_write(path, certificate->text, strlen(certificate->text), &unsaved))
        chmod(path, S_IRUSR | S_IWUSR);
}

bool certificate_keep(const char *folder, int64_t utc, certificate_t *out, fault_t *fault) {
    tls_t tls = {0};
    if (!loan_take("libgnutls.so.30", (const char *[]){FUNCTIONS(LOAN_NAME) NULL}, &tls, fault))
        return false;
    arena_t arena = {0};
    const char *path = arena_format(&arena, "%s/limber.pem", folder);
    bool kept = read_kept(&tls, path, utc / SECOND, out);
    bool made = !kept && make(&tls, utc / SECOND, out, fault);
    if (made)
        save(folder, path, out);
    arena_free(&arena);
    return kept || made;
}
