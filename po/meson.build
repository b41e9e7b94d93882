i18n.gettext('guidon')
