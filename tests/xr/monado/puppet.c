// Moves the devices of Monado 25's remote driver, on loopback, as standard input's lines say:
//     head|left|right pose X Y Z YAW PITCH     metres above the floor's middle, and degrees
//     left|right stick X Y
//     left|right tracked|bare|trigger|grip|a|b 0|1
#include "core/maths.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

enum { PORT = 4242, NUMBER_LIMIT = 5 };

typedef struct {
    quat_t rotation;
    vec3_t position;
} place_t;

typedef struct {
    place_t place;
    float velocities_and_fingers[11];
    float trigger, grip, grip_force, stick[2], trackpad[3];
    bool has_fingers, tracked, system[2], a, a_touched, b, others[9];
} hand_t;

typedef struct {
    char version[8];
    float eyes[24];
    place_t head;
    bool has_eyes[4];
    hand_t hands[2];
} packet_t;
static_assert(sizeof(packet_t) == 376, "as the driver sends it");

static bool set_hand(hand_t *hand, const char *what, const float *numbers) {
    if (strcmp(what, "stick") == 0)
        memcpy(hand->stick, numbers, sizeof hand->stick);
    else if (strcmp(what, "trigger") == 0)
        hand->trigger = numbers[0];
    else if (strcmp(what, "grip") == 0)
        hand->grip = numbers[0];
    else if (strcmp(what, "tracked") == 0)
        hand->tracked = numbers[0] != 0;
    else if (strcmp(what, "bare") == 0)
        hand->has_fingers = numbers[0] != 0;
    else if (strcmp(what, "a") == 0)
        hand->a = numbers[0] != 0;
    else if (strcmp(what, "b") == 0)
        hand->b = numbers[0] != 0;
    else
        return false;
    return true;
}

static bool obey(packet_t *packet, char *line) {
    const char *part = strtok(line, " \n"), *what = strtok(NULL, " \n");
    if (!part || !what)
        return false;
    float numbers[NUMBER_LIMIT];
    for (int i = 0; i < NUMBER_LIMIT; i++) {
        const char *word = strtok(NULL, " \n");
        numbers[i] = word ? strtof(word, NULL) : 0;
    }
    hand_t *hand = &packet->hands[strcmp(part, "right") == 0];
    if (strcmp(what, "pose") != 0)
        return set_hand(hand, what, numbers);
    *(strcmp(part, "head") == 0 ? &packet->head : &hand->place) =
        (place_t){quat_from_angles(numbers[3] * DEGREE, numbers[4] * DEGREE),
                  {numbers[0], numbers[1], numbers[2]}};
    return true;
}

static bool receive(int link, packet_t *packet) {
    return recv(link, packet, sizeof *packet, MSG_WAITALL) == sizeof *packet;
}

static int fail(const char *why) {
    fprintf(stderr, "puppet: %s\n", why);
    return 1;
}

int main(void) {
    struct sockaddr_in driver = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
    int link = socket(AF_INET, SOCK_STREAM, 0);
    packet_t at_rest, packet;
    if (connect(link, (struct sockaddr *)&driver, sizeof driver) != 0 || !receive(link, &at_rest) ||
        !receive(link, &packet))
        return fail("no remote driver answers");
    memcpy(packet.version, "mndrmt3", sizeof packet.version);
    for (char line[256]; fgets(line, sizeof line, stdin);) {
        if (!obey(&packet, line))
            return fail("a line makes no sense");
        if (send(link, &packet, sizeof packet, MSG_NOSIGNAL) != sizeof packet)
            return fail("the driver has gone");
    }
    return 0;
}
