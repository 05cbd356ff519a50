// Holds replies to docs/openapi.json.
#include "stand.h"

#include "support/test.h"

#include <ctype.h>
#include <stdio.h>

static json_t *description(void) {
    static json_t *root;
    root = root ? root : json_load_file(PROJECT_FOLDER "/docs/openapi.json", 0, NULL);
    assert_non_null(root);
    return root;
}

static json_t *resolve(json_t *value) {
    char path[100], *rest;
    snprintf(path, sizeof path, "%s", text_at(value, "$ref"));
    if (!path[0])
        return value;
    value = description();
    for (char *part = strtok_r(path + 1, "/", &rest); part; part = strtok_r(NULL, "/", &rest))
        value = json_object_get(value, part);
    assert_non_null(value);
    return value;
}

static bool is_listed(const json_t *list, const json_t *value) {
    bool listed = !list;
    for (size_t i = 0; i < json_array_size(list); i++)
        listed |= json_equal(json_array_get(list, i), value);
    return listed;
}

static void check_value(json_t *schema, json_t *value, const char *name) {
    static const char *const types[] = {"object", "array",   "string",  "integer",
                                        "number", "boolean", "boolean", "null"};
    schema = resolve(schema);
    if (json_is_null(value) && json_is_true(json_object_get(schema, "nullable")))
        return;
    if (!value || strcmp(types[json_typeof(value)], text_at(schema, "type")) != 0 ||
        !is_listed(json_object_get(schema, "enum"), value))
        fail_msg("%s is not as it is described", name);
    json_t *properties = json_object_get(schema, "properties"), *each;
    const char *key;
    assert_int_equal(json_object_size(value), json_object_size(properties));
    json_object_foreach(properties, key, each) check_value(each, json_object_get(value, key), key);
    for (size_t i = 0; i < json_array_size(value); i++)
        check_value(json_object_get(schema, "items"), json_array_get(value, i), name);
}

static bool path_fits(const char *pattern, const char *path) {
    while (*pattern) {
        bool any = *pattern == '{';
        if (any ? !strcspn(path, "/?") : *pattern != *path)
            return false;
        pattern += any ? strcspn(pattern, "/") : 1;
        path += any ? strcspn(path, "/?") : 1;
    }
    return !*path || *path == '?';
}

static json_t *find_operation(const char *request) {
    char method[16] = "";
    for (int i = 0; request[i] != ' '; i++)
        method[i] = (char)tolower((unsigned char)request[i]);
    const char *pattern;
    json_t *path;
    json_object_foreach(json_object_get(description(), "paths"), pattern, path) {
        if (path_fits(pattern, strchr(request, ' ') + 1))
            return json_object_get(path, method);
    }
    return NULL;
}

void check_described(const char *request, answer_t answer) {
    json_t *operation = find_operation(request);
    if (!operation) {
        assert_in_range(answer.status, 404, 405);
        return;
    }
    char status[8];
    snprintf(status, sizeof status, "%d", answer.status);
    json_t *response = json_object_get(json_object_get(operation, "responses"), status), *form;
    if (!response)
        fail_msg("%s is not described as giving %s: %s", request, status, answer.body.text);
    json_object_set(response, "met", json_true());
    const char *type;
    json_object_foreach(json_object_get(resolve(response), "content"), type, form) {
        assert_contains(answer.head, type);
        if (strcmp(type, "application/json") == 0)
            check_value(json_object_get(form, "schema"), answer.json, request);
    }
}

void check_all_met(void) {
    const char *pattern, *method, *status;
    json_t *path, *operation, *response;
    json_object_foreach(json_object_get(description(), "paths"), pattern, path) {
        json_object_foreach(path, method, operation) {
            json_object_foreach(json_object_get(operation, "responses"), status, response) {
                if (!json_object_get(response, "met") && !json_object_get(response, "$ref"))
                    fail_msg("%s %s never gave %s", method, pattern, status);
            }
        }
    }
}
