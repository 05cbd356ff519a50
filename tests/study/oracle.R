# What R makes of statistics_test.c's cases: Rscript oracle.R CASES.csv OUT.txt
# oracle.txt is its output for the cases of the quick run.
paths <- commandArgs(trailingOnly = TRUE)
chances <- c()

t_test <- function(test, effect, difference) {
    chances <<- c(chances, test$p.value)
    c(test$statistic, test$parameter, test$p.value, effect, difference, test$conf.int)
}

f_test <- function(f, df, p, share) {
    chances <<- c(chances, p)
    c(f, df, p, share)
}

share_of <- function(f, df) f * df[1] / (f * df[1] + df[2])

# Type III: the whole model against that without some of its columns.
within <- function(y, x, dropped) {
    rest <- x[, -dropped, drop = FALSE]
    full <- lm(y ~ x - 1)
    table <- anova(if (ncol(rest)) lm(y ~ rest - 1) else lm(y ~ 0), full, X = ~1, test = "Spherical")
    epsilon <- stats:::sphericity(SSD(full), X = ~1)$GG.eps
    df <- c(table$`num Df`[2], table$`den Df`[2])
    f_test(table$F[2], df * epsilon, table$`G-G Pr`[2], share_of(table$F[2], df))
}

between <- function(y, group, welch) {
    plain <- oneway.test(y ~ group, var.equal = TRUE)
    test <- if (welch) oneway.test(y ~ group) else plain
    f_test(test$statistic, test$parameter, test$p.value, share_of(plain$statistic, plain$parameter))
}

welch <- function(y, group) {
    fit <- lm(y ~ group)
    df <- fit$df.residual
    unbias <- exp(lgamma(df / 2) - lgamma((df - 1) / 2)) / sqrt(df / 2)
    t_test(t.test(y[group == 1], y[group == 0]), unbias * coef(fit)[2] / sigma(fit), coef(fit)[2])
}

tests <- function(y, group) {
    whole <- complete.cases(y)
    y <- y[whole, , drop = FALSE]
    group <- group[whole]
    groups <- nlevels(group)
    if (ncol(y) > 1 && groups > 1) {
        x <- model.matrix(~group, contrasts.arg = list(group = "contr.sum"))
        c(between(rowMeans(y), group, FALSE), within(y, x, 1), within(y, x, 2:groups))
    } else if (ncol(y) > 2) {
        within(y, matrix(1, nrow(y)), 1)
    } else if (ncol(y) == 2) {
        change <- y[, 2] - y[, 1]
        t_test(t.test(y[, 2], y[, 1], paired = TRUE), mean(change) / sd(change), mean(change))
    } else if (groups > 2) {
        between(y[, 1], group, TRUE)
    } else if (groups == 2) {
        welch(y[, 1], group)
    } else {
        t_test(t.test(y[, 1]), mean(y) / sd(y), mean(y))
    }
}

answer <- function(case) {
    y <- matrix(case$value, ncol = max(case$level) + 1, byrow = TRUE)
    group <- factor(case$group[case$level == 0])
    cell <- y[group == 0, 1]
    c(mean(cell, na.rm = TRUE), sd(cell, na.rm = TRUE), t.test(cell)$conf.int, tests(y, group))
}

rows <- read.csv(paths[1], na.strings = "nan")
answers <- lapply(split(rows, rows$case), answer)
answers$holm <- p.adjust(chances, "holm")
writeLines(sapply(answers, function(line) paste(sprintf("%.12g", line), collapse = " ")), paths[2])
