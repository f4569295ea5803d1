/// A client for the Dicehall service.
library;

export 'generated/api.dart';
export 'src/helper.dart';
